// The charts of latency, throughput and finish times. Tooltips are drawn, never parsed as HTML.
'use strict';

const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6f4e9c', '#555555'];

const number = (value, places = 0) =>
  value.toLocaleString('en-US', {minimumFractionDigits: places, maximumFractionDigits: places});
const load = value => (value === 0 || value >= 0.01 ? number(value, 3) : value.toPrecision(2));
const interval = (mean, half) => number(mean, 2) + (half ? ' ± ' + number(half, 2) : '');

function draw(id, option) {
  const element = document.getElementById(id);
  const chart = echarts.getInstanceByDom(element) || echarts.init(element);
  chart.setOption({
    animation: false,
    color: PALETTE,
    grid: {left: 62, right: 20, top: 38, bottom: 44},
    ...option,
    tooltip: {renderMode: 'richText', confine: true, ...option.tooltip},
  }, true);
  return chart;
}

const xAxis = (name, more) => ({name, nameLocation: 'middle', nameGap: 28, ...more});
const yAxis = (name, more) => ({name, nameLocation: 'middle', nameGap: 48, type: 'value', ...more});

function errorBars(name, colour, bars) {
  const renderItem = (params, api) => {
    const [x, low] = api.coord([api.value(0), api.value(1)]);
    const high = api.coord([api.value(0), api.value(2)])[1];
    const line = (x1, y1, x2, y2) => ({type: 'line', shape: {x1, y1, x2, y2}, style: {stroke: colour}});
    return {type: 'group', children: [line(x, low, x, high), line(x - 4, low, x + 4, low), line(x - 4, high, x + 4, high)]};
  };
  return {type: 'custom', name, renderItem, data: bars, encode: {x: 0, y: [1, 2]}, clip: true, silent: true, itemStyle: {color: colour}};
}

// Draws both charts of a sweep, and calls back with the point that the reader clicks.
function drawCurves({key, curves}, onPick) {
  const marks = curves.flatMap(curve => curve.marks);
  const isLoad = key === 'traffic.load';
  const byFinish = marks.some(mark => mark.finish !== undefined);
  const categories = [...new Set(marks.map(mark => mark.x))];
  const place = mark => (isLoad ? Number(mark.x) : categories.indexOf(mark.x));
  const along = isLoad
    ? xAxis('offered load (flits/node/cycle)', {type: 'value', min: 0, max: Math.max(...marks.map(place))})
    : xAxis(key, {type: 'category', data: categories});
  const legend = {show: curves.length > 1, type: 'scroll'};
  const colour = index => PALETTE[index % PALETTE.length];
  const sorted = curve => [...curve.marks].sort((a, b) => place(a) - place(b));
  const line = (curve, index, shown, y, describe) => ({
    type: 'line',
    name: curve.name,
    symbolSize: 8,
    itemStyle: {color: colour(index)},
    symbol: 'circle',
    data: shown.map(mark => ({
      value: [place(mark), y(mark)],
      point: mark.point,
      symbol: mark.saturated ? 'emptyCircle' : 'circle',
      text: [curve.name, `${key} ${mark.x}`, describe(mark), mark.seeds > 1 && `${mark.seeds} seeds`].filter(Boolean).join('\n'),
    })),
  });
  const tooltip = {formatter: item => item.data.text};

  document.getElementById('curve-title').textContent = byFinish ? 'Finish time' : 'Packet latency';
  document.getElementById('curve-note').textContent = byFinish
    ? 'The cycle in which the last message arrives.'
    : 'Means with 95% intervals.' + (isLoad ? ' A dashed line marks the first saturated load.' : ' Saturated points have none.');
  const latency = curves.flatMap((curve, index) => {
    if (byFinish) {
      return [line(curve, index, sorted(curve), mark => mark.finish, mark => `cycle ${number(mark.finish)}`)];
    }
    const steady = sorted(curve).filter(mark => !mark.saturated && mark.latency !== undefined);
    const series = line(curve, index, steady, mark => mark.latency, mark => interval(mark.latency, mark.ci95) + ' cycles');
    const saturated = sorted(curve).find(mark => mark.saturated);
    if (saturated && isLoad) {
      series.markLine = {silent: true, symbol: 'none', label: {show: false}, data: [{xAxis: place(saturated)}], precision: 6};
    }
    const bars = steady.filter(mark => mark.ci95).map(mark => [place(mark), Math.max(0, mark.latency - mark.ci95), mark.latency + mark.ci95]);
    return [series, errorBars(curve.name, colour(index), bars)];
  });
  const throughput = curves.map((curve, index) =>
    line(curve, index, sorted(curve), mark => mark.accepted, mark => load(mark.accepted) + ' accepted'));

  for (const [id, name, series] of [['latency', 'cycles', latency], ['throughput', 'flits/node/cycle', throughput]]) {
    draw(id, {legend, tooltip, xAxis: along, yAxis: yAxis(name, {min: 0}), series})
      .on('click', item => item.data.point !== undefined && onPick(item.data.point));
  }
}

function drawDistribution(bins) {
  const total = bins.reduce((sum, bin) => sum + bin.packets, 0);
  const span = bin => (bin.from === bin.to ? number(bin.from) : `${number(bin.from)} to ${number(bin.to)}`);
  draw('distribution', {
    tooltip: {trigger: 'axis', formatter: ([bar]) => `${span(bins[bar.dataIndex])} cycles: ${number(bins[bar.dataIndex].packets)} packets`},
    xAxis: xAxis('latency (cycles)', {type: 'category', data: bins.map(bin => number(bin.from))}),
    yAxis: yAxis('share of packets (%)'),
    series: [{type: 'bar', barCategoryGap: '10%', data: bins.map(bin => 100 * bin.packets / total)}],
  });
}

function drawFinishes(messages) {
  const finishes = messages.map(message => message.finish).sort((a, b) => a - b);
  draw('finishes', {
    tooltip: {trigger: 'axis', formatter: ([step]) => `${number(step.value[1])} messages by cycle ${number(step.value[0])}`},
    xAxis: xAxis('cycle', {type: 'value'}),
    yAxis: yAxis('messages', {minInterval: 1}),
    series: [{type: 'line', step: 'end', showSymbol: false, data: [[0, 0], ...finishes.map((cycle, index) => [cycle, index + 1])]}],
  });
}
