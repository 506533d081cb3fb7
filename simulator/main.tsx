import { render } from 'preact';
import { startSimulator } from './state/launch';
import { attempt } from './state/sandbox';
import './styles/page.css';
import './styles/controls.css';
import './styles/inspector.css';
import './styles/phone.css';
import './styles/native-sheet.css';
import './styles/native.css';
import { Simulator } from './ui/simulator';

render(<Simulator />, document.body);
attempt(startSimulator());
