// Brings the static site's range map to life.
import { render } from 'preact';
import { rangeMapMessages } from '../../messages/compiled/en.ts';
import { SayContext } from '../common/language.tsx';
import { pageLanguage } from '../common/sections.ts';
import { SiteRangeMap } from './range-map.tsx';

const holder = document.querySelector('[data-maps]') as HTMLElement;
holder.replaceChildren();
render(
  <SayContext.Provider value={pageLanguage([rangeMapMessages])}>
    <SiteRangeMap {...JSON.parse(holder.dataset.maps as string)} />
  </SayContext.Provider>,
  holder,
);
