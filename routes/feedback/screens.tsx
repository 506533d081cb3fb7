import { Button, ListButton, ListCard, navigate, pathOf, Screen } from 'telco-webview/kit';
import { withWebBack } from '../../src/shell/navigation';
import { settings } from '../../src/config/settings';
import { ServiceIntro } from '../../src/ui/service-intro';
import { FormScreen } from './form-screen';
import { SurveyScreen } from './survey-screen';

const open = (route: string) => () => navigate(pathOf(route));

const Landing = () => (
  <Screen
    title={settings.brand.product}
    back="home"
    footer={<Button onClick={open(withWebBack('{buy}/home'))}>Mua hoặc quản lý gói</Button>}
  >
    <ServiceIntro />
    <ListCard>
      <ListButton title="Đăng ký nhận tư vấn" onClick={open('/{operator}/{svc}-go/form')} />
      <ListButton title="Khảo sát trải nghiệm" onClick={open('/{operator}/{svc}-go/survey')} />
      <ListButton title="Hướng dẫn sử dụng" onClick={open('/user-guide')} />
    </ListCard>
  </Screen>
);

export const screens = { home: Landing, form: FormScreen, survey: SurveyScreen };
