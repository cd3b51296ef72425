import { render } from 'preact';
import '../common/site.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/my-hero.css';
import './styles/answer.css';
import './styles/figures.css';
import { SayContext } from '../common/language.tsx';
import { englishPage } from '../common/sections.ts';
import { watchServer } from './api/replies.ts';
import { App } from './app.tsx';
import { trackScrolling } from './scroll.ts';

trackScrolling();
watchServer();
render(
  <SayContext.Provider value={englishPage([])}>
    <App />
  </SayContext.Provider>,
  document.getElementById('app') as HTMLElement,
);
