/** Users' text: reading it, pointing into it, and saying what is wrong with it. */
@NullMarked
package sower.text;

import org.jspecify.annotations.NullMarked;
