import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

/** The full browser may never close a page that is in the middle of a navigation. Its headless shell does. */
export const CHROMIUM = 'chromium-headless-shell';
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

export function launchChromium() {
  return chromium.launch({ executablePath: findProgram(CHROMIUM), args: FLAGS });
}
