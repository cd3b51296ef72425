export { readTalents, TALENT_PRESETS } from '../../core/names/talents.ts';
