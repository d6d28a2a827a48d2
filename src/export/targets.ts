import { escibench } from './escibench.js';
import { images } from './images.js';
import { SVRD } from './svrd/svrd.js';
import type { Target } from './target.js';

export const TARGETS: readonly Target[] = [images, escibench, ...SVRD];
