/** Writes studies in each format, and reads back those that were stored. */
@NullMarked
package sower.output;

import org.jspecify.annotations.NullMarked;
