<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<!-- SimGrid needs a machine to run on. Its links leave no mark on a trace. -->
<platform version="4.1">
  <cluster id="cluster" prefix="node" suffix="" radical="0-1023" speed="1Gf" bw="10GBps" lat="1us"/>
</platform>
