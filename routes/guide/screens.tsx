import './guide.css';
import '../../src/ui/button.css';
import { useState } from 'react';
import { hasHost } from '../../src/bridge/transport';
import { settings } from '../../src/config/settings';
import { Screen } from '../../src/shell/screen';
import { Card } from '../../src/ui/card';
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

function GuideScreen() {
  const [platform, setPlatform] = useState(platformOf(navigator.userAgent));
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
      <Card title="Cần hỗ trợ thêm?">
        <a className="button button-secondary" href={`tel:${hotline.replace(/[^\d+]/g, '')}`}>
          Gọi {hotline}
          {extension && `, nhánh ${extension}`}
        </a>
      </Card>
    </Screen>
  );
}

export const screens = { guide: GuideScreen };
