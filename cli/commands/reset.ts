import { Argument, type Command, InvalidArgumentError } from 'commander';
import { counted, printResult } from '../output.ts';

const LAYERS_BY_NAME = { 'game-tables': 'GAME_TABLES', corrections: 'CORRECTIONS' } as const;
type LayerName = keyof typeof LAYERS_BY_NAME;

const OTHER_NAMES = new Map<string, LayerName>([
  ['tables', 'game-tables'],
  ['gametables', 'game-tables'],
  ['gamedata', 'game-tables'],
  ['correction', 'corrections'],
]);

const CHOICES = `The layers that can be removed are ${Object.keys(LAYERS_BY_NAME).join(' and ')}, one at a time.`;

export function addResetCommand(program: Command): void {
  program
    .command('reset')
    .description('remove an imported layer of facts, after keeping a backup of the database')
    .addArgument(
      new Argument('<layer>', 'the layer to remove').choices(Object.keys(LAYERS_BY_NAME)).argParser(layerName),
    )
    .showHelpAfterError(CHOICES)
    .option('--json', 'print the result as JSON')
    .action(reset);
}

/** Also takes the spelling that /v1/dataset uses. */
function layerName(word: string): LayerName {
  const name = word.toLowerCase().replace(/[_ ]/, '-');
  if (Object.hasOwn(LAYERS_BY_NAME, name)) return name as LayerName;
  const meant = OTHER_NAMES.get(name);
  if (!meant) throw new InvalidArgumentError('Nothing was removed.');
  return meant;
}

async function reset(name: LayerName, options: { json?: boolean }): Promise<void> {
  const { withStore } = await import('../store.ts');
  const layer = LAYERS_BY_NAME[name];
  const result = await withStore(
    (store) =>
      store.transaction(() => {
        const removed = store.snapshot().layers.find((summary) => summary.layer === layer)?.facts ?? 0;
        const backup = removed > 0 ? store.reset(layer) : null;
        return { layer, removed, backup, version: store.snapshot().facts.version };
      }),
    { writes: true, mustExist: true },
  );
  printResult(result, options, ({ removed, backup }) =>
    backup === null
      ? `The ${name} layer is empty, so nothing was changed.`
      : `Removed the ${name} layer (${counted(removed, 'fact')}).\nThe database as it was is kept in ${backup}`,
  );
}
