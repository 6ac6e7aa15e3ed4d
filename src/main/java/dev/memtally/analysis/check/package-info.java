/** Pass or fail for CI: attribution, leaks and budgets. What cannot be judged does not pass. */
@NullMarked
package dev.memtally.analysis.check;

import org.jspecify.annotations.NullMarked;
