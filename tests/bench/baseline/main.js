// The least that a React app with a router can be: one route, one button, no styles and no sign-in.
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Route, Routes } from 'react-router';

const home = h(Route, { path: '*', element: h('button', null, 'Đăng ký ngay') });
createRoot(document.getElementById('app')).render(h(BrowserRouter, null, h(Routes, null, home)));
