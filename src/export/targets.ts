import { escibench } from './escibench.js';
import type { Target } from './target.js';

export const TARGETS: readonly Target[] = [escibench];
