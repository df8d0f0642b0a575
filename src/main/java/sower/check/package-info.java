/** Finds faults in rules that load: by reading them, and by playing them briefly. */
@NullMarked
package sower.check;

import org.jspecify.annotations.NullMarked;
