/** Exact, mergeable sums, and the confidence intervals that follow from them. */
@NullMarked
package sower.stats;

import org.jspecify.annotations.NullMarked;
