import { render } from 'preact';
import {
  choiceMessages,
  explorerMessages,
  fieldMessages,
  locale,
  mistakeMessages,
  myHeroMessages,
  optionMessages,
  plannerMessages,
  rangeMapMessages,
  viewMessages,
} from '../../messages/compiled/en.ts';
import { SayContext } from '../common/language.tsx';
import { pageLanguage } from '../common/sections.ts';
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

document.documentElement.lang = locale;
trackScrolling();
watchServer();
render(
  <SayContext.Provider value={pageLanguage(SECTIONS)}>
    <App />
  </SayContext.Provider>,
  document.getElementById('app') as HTMLElement,
);
