/** Source notes: where an account comes from, what it claims, and what it leaves open. */
@NullMarked
package sower.notes;

import org.jspecify.annotations.NullMarked;
