import regular from '@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2' with { type: 'bytes' };
import semibold from '@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2' with { type: 'bytes' };
import { render } from 'preact';
import '../common/common.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/answer.css';
import './styles/figures.css';
import { App } from './app.tsx';

document.fonts.add(new FontFace('Source Sans 3', regular, { weight: '400' }));
document.fonts.add(new FontFace('Source Sans 3', semibold, { weight: '600' }));

render(<App />, document.getElementById('app') as HTMLElement);
