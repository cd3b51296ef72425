import { render } from 'preact';
import '../common/site.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/my-hero.css';
import './styles/answer.css';
import './styles/figures.css';
import './styles/planner.css';
import {
  choiceMessages,
  explorerMessages,
  fieldMessages,
  mistakeMessages,
  myHeroMessages,
  optionMessages,
  plannerMessages,
  rangeMapMessages,
  viewMessages,
} from '../../messages/compiled/en.ts';
import { SayContext } from '../common/language.tsx';
import { englishPage } from '../common/sections.ts';
import { watchServer } from './api/replies.ts';
import { App } from './app.tsx';
import { trackScrolling } from './scroll.ts';

const SECTIONS = [
  explorerMessages,
  viewMessages,
  fieldMessages,
  optionMessages,
  choiceMessages,
  mistakeMessages,
  myHeroMessages,
  plannerMessages,
  rangeMapMessages,
];

trackScrolling();
watchServer();
render(
  <SayContext.Provider value={englishPage(SECTIONS)}>
    <App />
  </SayContext.Provider>,
  document.getElementById('app') as HTMLElement,
);
