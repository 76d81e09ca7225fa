// The charts of latency, throughput and finish times.
'use strict';

// What a latency is the latency of.
const UNIT = page.points.some(point => point.outcome?.nic) ? 'message' : 'packet';

// Draws the charts of a sweep, and calls back with the point that the reader clicks.
function drawCurves({key, curves}, onPick) {
  const marks = curves.flatMap(curve => curve.marks);
  const isLoad = key === 'traffic.load';
  const byFinish = marks.every(mark => mark.finish !== undefined);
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
      symbol: mark.doubt ? (mark.saturated ? 'emptyTriangle' : 'triangle') : mark.saturated ? 'emptyCircle' : 'circle',
      symbolSize: mark.doubt ? 12 : 8,
      text: [curve.name, `${key} ${mark.x}`, describe(mark), mark.doubt, mark.seeds > 1 && `${mark.seeds} seeds`].filter(Boolean).join('\n'),
    })),
  });
  const tooltip = {formatter: item => item.data.text};

  document.getElementById('curve-title').textContent = byFinish ? 'Finish time' : UNIT === 'packet' ? 'Packet latency' : 'Message latency';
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

  const timed = field => curves.map((curve, index) =>
    line(curve, index, sorted(curve).filter(mark => mark[field] !== undefined), mark => mark[field], mark => number(mark[field], 2) + ' cycles'));
  const charts = [['latency', 'cycles', latency], ['throughput', 'flits/node/cycle', throughput]];
  document.getElementById('doubts').hidden = !marks.some(mark => mark.doubt);
  if (marks.some(mark => mark.saturation_load !== undefined)) {
    document.getElementById('saturation').hidden = false;
    charts.push(['saturation-load', 'flits/sender/cycle', curves.map((curve, index) =>
      line(curve, index, sorted(curve), mark => mark.saturation_load, mark => load(mark.saturation_load) + ' sustained'))]);
  }
  if (UNIT === 'message') {
    charts.push(['at-receiver', 'cycles', timed('flow_control')], ['end-to-end', 'cycles', timed('flow_control_end_to_end')]);
  }

  for (const [id, name, series] of charts) {
    draw(id, {legend, tooltip, xAxis: along, yAxis: yAxis(name, {min: 0}), series})
      .on('click', item => item.data.point !== undefined && onPick(item.data.point));
  }
}

function drawDistribution(bins) {
  const total = bins.reduce((sum, bin) => sum + bin.packets, 0);
  const span = bin => (bin.from === bin.to ? number(bin.from) : `${number(bin.from)} to ${number(bin.to)}`);
  draw('distribution', {
    tooltip: {trigger: 'axis', formatter: ([bar]) => `${span(bins[bar.dataIndex])} cycles: ${number(bins[bar.dataIndex].packets)} ${UNIT}s`},
    xAxis: xAxis('latency (cycles)', {type: 'category', data: bins.map(bin => number(bin.from))}),
    yAxis: yAxis(`share of ${UNIT}s (%)`),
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
