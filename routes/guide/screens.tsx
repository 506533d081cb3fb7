import './guide.css';
import { useState } from 'react';
import { Button, Card, Screen } from 'telco-webview/kit';
import { hasHost } from '../../src/bridge/transport';
import { settings } from '../../src/config/settings';
import { dialLink } from '../../src/contract/rules/contact';
import { operatorUrl } from '../../src/links/allowed';
import { device } from '../../src/session/store';
import { openInBrowser } from '../../src/shell/native-screens';
import { Icon } from '../../src/ui/icon';
import { INSTALL_STEPS, platformOf, QUESTIONS, SIGN_IN_STEPS, type Platform } from './guide-text';

const DOWN = 'M7 10l5 5 5-5';

const Steps = ({ steps }: { steps: string[] }) => (
  <ol className="guide-steps">
    {steps.map((step) => (
      <li>{step}</li>
    ))}
  </ol>
);

/** The guide is also read outside the app, on the computer that is to be protected. */
function download() {
  const url = operatorUrl(settings.links.installer);
  if (hasHost()) void openInBrowser(url);
  else location.assign(url);
}

function GuideScreen() {
  const [platform = platformOf(navigator, device.value?.systemName), setPlatform] = useState<Platform>();
  const { product, hotline, extension } = settings.brand;
  return (
    <Screen title="Hướng dẫn sử dụng" back={hasHost() && 'webBack'}>
      <Card title={`Cài đặt ${product}`}>
        <div className="guide-platforms" role="group" aria-label="Hệ điều hành">
          {(Object.keys(INSTALL_STEPS) as Platform[]).map((name) => (
            <button type="button" aria-pressed={name === platform} onClick={() => setPlatform(name)}>
              {name}
            </button>
          ))}
        </div>
        <Steps steps={INSTALL_STEPS[platform]} />
        {settings.links.installer && <Button onClick={download}>Tải {product}</Button>}
      </Card>
      <Card title="Đăng nhập">
        <Steps steps={SIGN_IN_STEPS} />
      </Card>
      <Card title="Câu hỏi thường gặp">
        <div>
          {Object.entries(QUESTIONS).map(([question, answer]) => (
            <details className="guide-question">
              <summary>
                {question}
                <Icon path={DOWN} />
              </summary>
              <p className="muted">{answer}</p>
            </details>
          ))}
        </div>
      </Card>
      {hotline && (
        <Card title="Cần hỗ trợ thêm?">
          <a className="button button-secondary" href={dialLink(hotline)}>
            Gọi {hotline}
            {extension && `, nhánh ${extension}`}
          </a>
        </Card>
      )}
    </Screen>
  );
}

export const screens = { guide: GuideScreen };
