import { prices } from '../prices.js';
import { createElement as h, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Route, Routes } from 'react-router';

function Prices() {
  const [lines, setLines] = useState([]);
  useEffect(() => void prices.then(setLines), []);
  return lines.map((line) => h('p', { key: line }, line));
}

const link = h(Link, { to: '/package', style: { position: 'fixed', inset: 0 } }, 'Đăng ký ngay');
const routes = [h(Route, { path: '/', element: link }), h(Route, { path: '/package', element: h(Prices) })];
createRoot(document.getElementById('app')).render(h(BrowserRouter, null, h(Routes, null, ...routes)));
