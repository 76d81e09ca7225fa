// The timeline of a program's ranks.
'use strict';

const WAITING = [214, 222, 230];
const COMPUTING = [0, 114, 178];
const shade = ninths => `rgb(${WAITING.map((low, index) => Math.round(low + (COMPUTING[index] - low) * ninths / 9))})`;

// Slices in a row that have the same digit become one bar: its row, its first cycle, its last cycle and the digit.
function barsOf({finish, computing}, row, cycles) {
  const slice = cycles / computing.length;
  return [...computing.matchAll(/(\d)\1*/g)]
    .map(run => [row, run.index * slice, Math.min(finish, (run.index + run[0].length) * slice), Number(run[1])])
    .filter(([, from, to]) => from < to);
}

function drawRanks({cycles, ranks, rows, path}) {
  byId('ranks-note').textContent = 'A rank is dark while it computes and light while it waits, until it has finished. The line is the critical path.'
    + (rows.length < ranks ? ` An even sample of ${number(rows.length)} of the ${number(ranks)} ranks.` : '');
  const rowOf = rank => Math.max(0, rows.findLastIndex(row => row.rank <= rank));
  const renderItem = (params, api) => {
    const [left, middle] = api.coord([api.value(1), api.value(0)]);
    const height = api.size([0, 1])[1] * 0.8;
    const shape = {x: left, y: middle - height / 2, width: api.coord([api.value(2), 0])[0] - left, height};
    return {type: 'rect', shape, style: {fill: shade(api.value(3))}};
  };
  draw('timeline', {
    grid: {left: 62, right: 30, top: 12, bottom: 48},
    tooltip: {formatter: ({value: [row]}) => `rank ${rows[row].rank} finishes in cycle ${number(rows[row].finish)}`},
    xAxis: xAxis('cycle', {type: 'value', min: 0, max: cycles, axisLabel: {hideOverlap: true}}),
    yAxis: yAxis('rank', {type: 'category', inverse: true, data: rows.map(row => row.rank)}),
    series: [
      {type: 'custom', renderItem, encode: {x: [1, 2], y: 0}, progressive: 0, data: rows.flatMap((row, index) => barsOf(row, index, cycles))},
      {type: 'line', silent: true, showSymbol: false, lineStyle: {width: 1.5, color: PALETTE[1]}, data: path.map(({cycle, rank}) => [cycle, rowOf(rank)])},
    ],
  });
}
