/** The rules in force, in prose and as a list of mechanics. */
@NullMarked
package sower.explain;

import org.jspecify.annotations.NullMarked;
