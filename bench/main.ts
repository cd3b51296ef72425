// npm run bench -- [section...] [--rounds N]. docs/performance.md describes the sections.
import { cpus, loadavg } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { toMarkdown } from './harness/report.ts';
import { withSetup } from './harness/setup.ts';
import { DEFAULT_SECTIONS, SECTIONS } from './sections/index.ts';

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 999.');
  return Number(text);
}

const everySection = Object.keys(SECTIONS);
const program = new Command('npm run bench --')
  .description('Measures the built product beside its baselines. It exits with 1 if a target is missed.')
  .addArgument(new Argument('[section...]').choices([...everySection, 'all']).default(DEFAULT_SECTIONS))
  .option('--rounds <number>', 'how many rounds each figure is the median of', wholeNumber, 5)
  .parse();

const named: string[] = program.processedArgs[0];
const { rounds } = program.opts<{ rounds: number }>();
const source = process.env.RIPOSTE_GAME_TABLES || undefined;

const machine = `${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`Node ${process.version} on ${machine}, with the ${source ? 'game tables' : 'built-in facts'}\n`);

// V8 goes on optimising the rules for some 40,000 requests, on threads whose time counts.
await withSetup({ rounds, warmUps: 8, requests: 6000, soakSeconds: 180 }, source, async (setup) => {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (!named.includes(name) && !named.includes('all')) continue;
    const table = await section(setup);
    console.log(toMarkdown(table));
    if (table.rows.some(({ holds }) => holds === false)) process.exitCode = 1;
  }
});
