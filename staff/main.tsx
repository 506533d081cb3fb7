import { QueryClientProvider } from '@tanstack/react-query';
import { render } from 'preact';
import { queries } from './api';
import { App } from './app';
import './styles/base.css';
import './styles/frame.css';
import './styles/content.css';
import './styles/details.css';
import './styles/books.css';

render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
  document.body,
);
