// `riposte/core/exchange`: a sequence of hits, played out.

import {
  damageMessages,
  exchangeMessages,
  hitMessages,
  termMessages,
  verdictMessages,
} from '../../messages/compiled/en.ts';
import { exchangeFields } from '../parameters.ts';
import { published } from '../said.ts';
import { exchange as exchangeRule } from './exchange.ts';

export type { Exchange } from '../replies.ts';
export type { ExchangeQuery } from './types.ts';

export const exchange = /* @__PURE__ */ published(exchangeRule, exchangeFields, [
  hitMessages,
  termMessages,
  verdictMessages,
  damageMessages,
  exchangeMessages,
]);
