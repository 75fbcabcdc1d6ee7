import table from '../../../rules/conversion.json';
import type { ConversionRules } from './rules-schema';

export const RULES: ConversionRules = table;
