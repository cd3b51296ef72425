/** What ad networks, mailers, chat apps and social sites add to a link that someone shares. */
const TRACKING_NAMES = [
  ...['(utm|pk|mtm|hsa)_\\w*', '(fb|g|d|y|ys|ms|tw|tt)cl(k?)id', '[gw]braid', 'gclsrc', 'gad_\\w+', 'srsltid'],
  ...['_ga', '_gl', '_hsenc', '_hsmi', '_openstat', 'mc_[ce]id', 'mkt_tok', 'igsh(id)?', 'mibextid', 'li_fat_id'],
  ...['rdt_cid', 'epik', 'si', 'ref', 'ref_(src|url|source|campaign)', 'share_(id|source|medium)', 'spm(_id_from)?'],
  'vd_source',
];

/** The source of a pattern for the whole name of one. */
export const TRACKING_PATTERN = `(${TRACKING_NAMES.join('|')})`;

const TRACKING = new RegExp(`^${TRACKING_PATTERN}$`, 'i');

/** Such a parameter is no part of the question, so it is ignored where any other unknown one is refused. */
export function isTrackingParameter(name: string): boolean {
  return TRACKING.test(name);
}
