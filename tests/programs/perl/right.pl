use strict;

sub hanoi {
    my ($n, $from, $to, $via) = @_;
    return if $n == 0;
    hanoi($n - 1, $from, $via, $to);
    print "$from -> $to\n";
    hanoi($n - 1, $via, $to, $from);
}

hanoi(scalar <STDIN>, "A", "C", "B");
