import { expect, test } from './support/fixtures';

const MESSAGE =
  '<p onclick="window.ran=1">Hệ thống <b style="color:red">đang bảo trì</b>.</p>' +
  '<img src="x" onerror="window.ran=1"><script>window.ran=1</script><svg onload="window.ran=1"></svg>' +
  '<a href="javascript:window.ran=1">Xin thử lại sau</a>';

// Chromium reports a handler as soon as it parses one, even in the sanitiser's inert document.
test.use({ expectedFault: /^CSP: script-src(-attr)? inline$/ });

test("a server's markup keeps its formatting and nothing else", async ({ app }) => {
  app.relay.answer('get_list_contracts', { status: 0, msg: MESSAGE, detail: null });
  await app.goto('{buy}/home');
  await app.tap('Đăng ký ngay');
  await app.see('đang bảo trì');
  await expect
    .poll(() => app.read(`document.querySelector('.dialog-text > div').innerHTML`))
    .toBe('<p>Hệ thống <b>đang bảo trì</b>.</p>Xin thử lại sau');
  await app.inspect('markup');
  expect(await app.read('window.ran')).toBeUndefined();
});
