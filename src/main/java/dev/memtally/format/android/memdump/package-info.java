/** Chromium's memdump and the CSV that memreport makes of it: resident pages by who else maps them. */
@NullMarked
package dev.memtally.format.android.memdump;

import org.jspecify.annotations.NullMarked;
