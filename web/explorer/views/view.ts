import type { FunctionComponent } from 'preact';
import type { Fields } from '../form/field.ts';
import type { Params } from '../place.ts';

export interface View {
  title: string;
  Component: FunctionComponent;
  /** Whether it draws its own first heading. */
  hasHeading?: boolean;
  /** Where the menu lists it, and what it says of it. */
  menu?: [group: string, about: string];
  isOfOtherGame?: boolean;
  /** Its parameters, if they are not the usual ones. */
  fields?: Fields;
  /** What it shows when the URL names only the view. The player's hero and last enemy replace those that it names. */
  opening?: Params;
  /** The parameters that may name the hero whose settings are in the URL. */
  heroIn?: string[];
  /** Whether a URL that names no hero is about all of them. Otherwise it is about the player's own. */
  coversEveryHero?: boolean;
  /** What the API takes a hero to own if the URL does not say. The default is `all`. */
  usualTalents?: string;
}
