import { reviewPartsOf } from '../../games/review';
import type { Frame } from '../../protocol';

export const spreadOf = (frame: Frame) => reviewPartsOf(frame.view.game).spreadOf(frame);
