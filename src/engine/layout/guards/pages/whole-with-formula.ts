// In balanced columns, keeps a paragraph in one column if a formula starts one of its later lines.
import type { MeasuredBlock } from '../../results/measured.js';
import type { LayoutGuard } from '../guard.js';

export const wholeWithFormula: LayoutGuard = {
  name: 'whole-with-formula',
  reason:
    'LibreOffice splits a paragraph at one line after another as it balances columns, and can then leave out a formula ' +
    'that starts a line.',
  constrainChain({ block, pageState }) {
    return pageState.balance && couldLoseFormula(block.measured) ? { staysWhole: true } : undefined;
  },
  adjustHints({ current }) {
    return current.isBalanced && couldLoseFormula(current.block.measured) ? { keepWhole: true } : undefined;
  },
};

export function couldLoseFormula(block: MeasuredBlock): boolean {
  return (
    block.kind === 'text' &&
    block.lines.some(({ runs }, index) => index > 0 && runs[0]?.runStyle.inline?.formula)
  );
}
