import { render } from 'preact';
import '../common/site.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/my-hero.css';
import './styles/answer.css';
import './styles/figures.css';
import { watchServer } from './api/replies.ts';
import { App } from './app.tsx';
import { trackScrolling } from './scroll.ts';

trackScrolling();
watchServer();
render(<App />, document.getElementById('app') as HTMLElement);
