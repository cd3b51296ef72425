function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isObject = (value) => typeof value === 'object' && value !== null;
const shown = (value) => String(JSON.stringify(value)).slice(0, 600);

/** Fields and items may be left out of `expected`, but its items keep their order. */
function jsonMismatch(expected, actual, path) {
  if (!isObject(expected) || !isObject(actual) || Array.isArray(expected) !== Array.isArray(actual)) {
    return expected === actual ? undefined : `${path} is ${shown(actual)}, not ${shown(expected)}`;
  }
  if (!Array.isArray(expected)) {
    return Object.keys(expected)
      .map((key) => jsonMismatch(expected[key], actual[key], `${path}.${key}`))
      .find(Boolean);
  }
  // An empty list in a page says that there is nothing in it.
  if (expected.length === 0 && actual.length > 0) return `${path} is ${shown(actual)}, not empty`;
  let rest = actual;
  for (const item of expected) {
    const index = rest.findIndex((candidate) => !jsonMismatch(item, candidate, path));
    if (index === -1) return `${path} has no ${shown(item)} in ${shown(rest)}`;
    rest = rest.slice(index + 1);
  }
  return undefined;
}

function linePattern(line) {
  const pieces = line.trim().split('...');
  return new RegExp(pieces.map((piece) => piece.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')).join('.*'), 's');
}

/** Says how real output differs from what a page shows, or gives undefined if it does not. */
export function mismatch(expected, output) {
  const [expectedJson, actualJson] = [parseJson(expected), parseJson(output)];
  if (isObject(expectedJson) && actualJson !== undefined) return jsonMismatch(expectedJson, actualJson, 'output');
  const missing = expected.split('\n').find((line) => !linePattern(line).test(output));
  return missing && `the line "${missing}" is not in:\n${output.slice(0, 3000)}`;
}
