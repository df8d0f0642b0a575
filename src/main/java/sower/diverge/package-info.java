/** Where two variants part, and how often they disagree. */
@NullMarked
package sower.diverge;

import org.jspecify.annotations.NullMarked;
