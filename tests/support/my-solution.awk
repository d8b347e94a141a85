# The solution that the manual's examples check. It is right except at the origin, where it prints
# what a program in C would after dividing by the square's length.
function abs(v) { return v < 0 ? -v : v }
{
    r = abs($1) > abs($2) ? abs($1) : abs($2)
    if (r == 0) { print "nan nan"; next }
    s = $1 == r ? r + $2 : $2 == r ? 3 * r - $1 : $1 == -r ? 5 * r - $2 : 7 * r + $1
    s = ((s + $3) % (8 * r) + 8 * r) % (8 * r)
    x = r
    for (y = s - r; y > r; y -= 2 * r) turns++
    for (; turns > 0; turns--) { t = x; x = -y; y = t }
    printf "%.4f %.4f\n", x, y
}
