// A host app for gjs. It uses WebKit as an iOS app does: script message handlers in, evaluated JavaScript out.
// Commands arrive on stdin and answers leave on stdout, one JSON object a line.
/* global ARGV */
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';

const { handler, script, width, height } = JSON.parse(ARGV[0]);
const input = new Gio.DataInputStream({ base_stream: new Gio.UnixInputStream({ fd: 0 }) });
const output = new Gio.DataOutputStream({ base_stream: new Gio.UnixOutputStream({ fd: 1 }) });
const say = (message) => output.put_string(`${JSON.stringify(message)}\n`, null);

Gtk.init(null);
const content = new WebKit.UserContentManager();
for (const [channel, name] of Object.entries({ bridge: handler, probe: 'probe' })) {
  content.connect(`script-message-received::${name}`, (_, message) =>
    say({ channel, text: message.get_js_value().to_string() }),
  );
  content.register_script_message_handler(name);
}
const { TOP_FRAME } = WebKit.UserContentInjectedFrames;
content.add_script(
  new WebKit.UserScript(script, TOP_FRAME, WebKit.UserScriptInjectionTime.START, null, null),
);
const view = new WebKit.WebView({ user_content_manager: content });
// The slip prints by itself, and nobody is here to close the dialog.
view.connect('print', () => true);
const frame = new Gtk.Window({ default_width: width, default_height: height, decorated: false });
frame.add(view);
frame.show_all();

function obey({ id, url, expression }) {
  if (url) {
    view.load_uri(url);
    return say({ id });
  }
  view.evaluate_javascript(expression, -1, null, null, null, (_, outcome) => {
    try {
      say({ id, result: view.evaluate_javascript_finish(outcome).to_string() });
    } catch (error) {
      say({ id, error: { message: error.message } });
    }
  });
}

function readCommand() {
  input.read_line_async(GLib.PRIORITY_DEFAULT, null, (_, outcome) => {
    const [line] = input.read_line_finish_utf8(outcome);
    if (line === null) return Gtk.main_quit();
    obey(JSON.parse(line));
    readCommand();
  });
}

view.load_uri('about:blank');
readCommand();
say({ ready: true });
Gtk.main();
