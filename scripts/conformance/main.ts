import { runConformance } from './run.ts';

process.exitCode = runConformance(process.argv.slice(2), console);
