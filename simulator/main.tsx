import { render } from 'preact';
import { launch, loadSite } from './state/launch';
import { attempt } from './state/sandbox';
import './styles/page.css';
import './styles/controls.css';
import './styles/inspector.css';
import './styles/phone.css';
import './styles/native-sheet.css';
import './styles/native.css';
import { Simulator } from './ui/simulator';

// The controls act on the site, so they wait for it. They also show why it could not be loaded.
const shown = loadSite().finally(() => render(<Simulator />, document.body));
attempt(shown.then(() => launch()));
