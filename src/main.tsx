import { render } from 'react-dom';
import { App } from './shell/app';
import { startShell } from './shell/start-shell';

const root = document.getElementById('app');
if (root && startShell()) render(<App />, root);
