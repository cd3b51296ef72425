const FENCE = /^([ \t]*)(`{3,})(\w*)[^\n]*\n([\s\S]*?)^\1\2[ \t]*$/gm;

/** The fenced blocks. `next` is the block that follows with only blank lines between. */
function blocksOf(markdown) {
  const blocks = [...markdown.matchAll(FENCE)].map(({ 0: whole, 1: indent, 3: language, 4: body, index }) => ({
    language,
    text: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
    line: markdown.slice(0, index).split('\n').length,
    start: index,
    end: index + whole.length,
  }));
  return blocks.map((block, index) => {
    const next = blocks[index + 1];
    return { ...block, next: next && markdown.slice(block.end, next.start).trim() === '' ? next : undefined };
  });
}

/** Whether a shell would ask for another line: after a backslash or a pipe, within quotes, or in a here-document. */
function isUnfinished(command) {
  const marker = /<<-?\s*['"]?(\w+)/.exec(command)?.[1];
  if (marker) return !command.endsWith(`\n${marker}`);
  const unquoted = command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\s#.*/gs, '_');
  return /['"]|(\\|\||&&)$/.test(unquoted);
}

function commandsOf({ text, line }) {
  const commands = [];
  for (const [offset, content] of text.trimEnd().split('\n').entries()) {
    const last = commands.at(-1);
    if (last && isUnfinished(last.source)) last.source += `\n${content}`;
    else if (content.startsWith('$ ')) {
      commands.push({ kind: 'console', line: line + 1 + offset, source: content.slice(2), expected: '' });
    } else if (last) last.expected += `${content}\n`;
    else throw new Error(`The console block on line ${line} does not begin with "$ ".`);
  }
  return commands;
}

/** The examples of a page, in order, each as `{ kind, line, source, expected }`. */
export function examplesOf(markdown) {
  return blocksOf(markdown).flatMap((block) => {
    const { language, text, line, next } = block;
    const example = (kind, resultLanguage) => [
      { kind, line, source: text, expected: next?.language === resultLanguage ? next.text : '' },
    ];
    if (language === 'console') return commandsOf(block);
    if (language === 'graphql') return example('graphql', 'json');
    return language === 'js' && text.startsWith('// example.mjs') ? example('js', 'text') : [];
  });
}

/** The targets of the links and pictures that point into the repository. */
export function relativeLinksOf(markdown) {
  const prose = markdown.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"/g)]
    .map((match) => match[1] ?? match[2])
    .filter((target) => !/^[a-z]+:/.test(target));
}

/** The anchors that GitHub gives the headings. */
export function anchorsOf(markdown) {
  return [...markdown.replace(FENCE, '').matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}
