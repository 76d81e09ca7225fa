// Fills in the page of a prediction.
'use strict';

const {dots, messages} = page.plot;
const isChecked = dots[0]?.simulated !== undefined;
const METHODS = [['predicted', 'predictor'], ['counted', 'link counting'], ...(isChecked ? [['simulated', 'twin']] : [])];
const sampled = dots.length < messages ? ` An even sample of ${number(dots.length)} of the ${number(messages)} messages.` : '';

// Both methods get the same axes, so that the two plots can be compared.
function drawAgainstTwin(method, index) {
  const longest = Math.max(...dots.map(dot => Math.max(dot.predicted.cycles, dot.counted.cycles, dot.simulated.cycles)));
  const unit = 10 ** Math.floor(Math.log10(longest)) / 2;
  const max = Math.ceil(longest / unit) * unit;
  const guide = (slope, type) => ({
    type: 'line', silent: true, showSymbol: false, data: [[0, 0], [max, slope * max]], lineStyle: {type, width: 1, color: PALETTE.at(-1)},
  });
  const data = dots.map(dot => ({
    value: [dot.simulated.cycles, dot[method].cycles],
    text: `${dot.source} to ${dot.destination}\ntwin: ${number(dot.simulated.cycles)}\n${METHODS[index][1]}: ${number(dot[method].cycles)}`,
  }));
  draw(method, {
    grid: {left: 84, right: 30, top: 20, bottom: 48},
    tooltip: {formatter: item => item.data.text},
    xAxis: xAxis('simulated (cycles)', {type: 'value', min: 0, max, axisLabel: {hideOverlap: true}}),
    yAxis: yAxis('predicted (cycles)', {min: 0, max, nameGap: 68}),
    series: [guide(1, 'solid'), guide(0.8, 'dashed'), guide(1.2, 'dashed'), {type: 'scatter', symbolSize: 6, itemStyle: {color: PALETTE[index], opacity: 0.55}, data}],
  });
}

function drawProgress() {
  const steps = method => dots.map(dot => dot[method].finish).sort((a, b) => a - b).map((cycle, index) => [cycle, 100 * (index + 1) / dots.length]);
  draw('finishes', {
    legend: {},
    tooltip: {trigger: 'axis', formatter: ([step]) => `${step.seriesName}: ${number(step.value[1], 1)}% by cycle ${number(step.value[0])}`},
    xAxis: xAxis('cycle', {type: 'value'}),
    yAxis: yAxis('messages (%)', {max: 100}),
    series: METHODS.map(([method, name]) => ({type: 'line', name, step: 'end', showSymbol: false, data: [[0, 0], ...steps(method)]})),
  });
}

function showTable({caption, rows}) {
  const table = element('table');
  rows.forEach((texts, at) => table.insertRow().append(...texts.map(text => element(at === 0 ? 'th' : 'td', text))));
  const box = element('div', '', 'scroll');
  box.append(table);
  const section = element('section');
  section.append(element('h2', caption), box);
  byId('last').before(section);
}

setTitle(page.title);
fillTerms(byId('summary'), page.summary);
fillTerms(byId('design'), designTerms(page.design));
page.tables.forEach(showTable);
byId('checked').hidden = !isChecked;
if (isChecked) {
  document.querySelectorAll('.scatter-note').forEach(note => {
    note.textContent = 'A dot is a message, from its start to its finish. The dashed lines are 20% off.' + sampled;
  });
  ['predicted', 'counted'].forEach(drawAgainstTwin);
}
byId('finishes-note').textContent = (isChecked ? '' : 'With --check, the report plots both methods against the twin.') + sampled;
byId('messages').hidden = dots.length === 0;
drawProgress();
drawRanks(page.timeline);
