counter_bits3.v
