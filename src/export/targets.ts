import { escibench } from './escibench.js';
import { images } from './images.js';
import type { Target } from './target.js';

export const TARGETS: readonly Target[] = [images, escibench];
