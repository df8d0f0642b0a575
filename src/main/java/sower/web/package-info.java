/**
 * The workbench's server. The page draws what it is sent; everything about play is decided here.
 */
@NullMarked
package sower.web;

import org.jspecify.annotations.NullMarked;
