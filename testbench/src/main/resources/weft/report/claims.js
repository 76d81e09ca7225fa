// Fills in the page of claims.
'use strict';

// Values that span this factor get a logarithmic axis.
const WIDE = 30;

const badge = verdict => element('span', verdict.replaceAll('-', ' '), 'verdict ' + verdict);
const isWide = (values, factor) => values.every(value => value > 0) && Math.max(...values) >= factor * Math.min(...values);
const short = value => String(Number(value.toPrecision(4)));
const tick = value => String(Number(value.toPrecision(3)));

const label = value => (typeof value === 'string' ? value.replace(/\[.*]/, list => list.replaceAll(' ', '').slice(0, 8)).replaceAll(', ', '\n') : String(value ?? ''));

// The x axis, and the place of each point on it.
function along({range, points}) {
  const values = points.map(point => point.value);
  const name = range ? range.key + (range.unit ? ` (${range.unit} at ${range.clock})` : '') : '';
  if (values.length < 2 || !values.every(value => typeof value === 'number')) {
    return {axis: xAxis(name, {type: 'category', data: values.map(label), axisLabel: {interval: 0, fontSize: 9, lineHeight: 10, width: 480 / values.length, overflow: 'truncate'}, nameGap: 42}), places: values.map((value, index) => index), apart: true};
  }
  const doubles = values.every(value => Number.isInteger(Math.log2(value)));
  const type = isWide(values, doubles ? 4 : WIDE) ? 'log' : 'value';
  return {
    axis: xAxis(name, {type, logBase: doubles ? 2 : 10, min: values[0], max: values.at(-1), axisLabel: {formatter: tick}}),
    places: values,
  };
}

// The points that have an estimate, with their error bars; joined by a line unless they are cases that stand apart.
function estimates(name, colour, {places, apart}, found, floor = -Infinity) {
  const known = places.map((place, index) => ({place, ...found[index]})).filter(({mean}) => mean !== undefined);
  const data = known.map(({place, mean, ci95}) => ({value: [place, mean], text: `${name}\n${short(mean)}` + (ci95 ? ' ± ' + short(ci95) : '')}));
  const bars = known.filter(({ci95}) => ci95).map(({place, mean, ci95}) => [place, Math.max(mean - ci95, floor), mean + ci95]);
  return [{type: 'line', name, symbol: 'circle', symbolSize: 8, lineStyle: {width: apart ? 0 : 2}, itemStyle: {color: colour}, data}, errorBars(name, colour, bars)];
}

function drawFigures(id, finding) {
  const across = along(finding);
  const {axis, places} = across;
  const lines = Object.entries(finding.lines).map(([name, factor]) => ({
    type: 'line',
    name: name + ' (computed)',
    showSymbol: false,
    lineStyle: {type: 'dashed'},
    itemStyle: {color: PALETTE.at(-1)},
    data: finding.points.map((point, index) => [places[index], factor * point.value]),
  }));
  const means = finding.points.flatMap(point => Object.values(point.figures).map(figure => figure.mean));
  const log = isWide([...means, ...lines.flatMap(line => line.data.map(([x, y]) => y))], WIDE);
  const measured = Object.keys(finding.designs).flatMap((name, index) => estimates(
    name, PALETTE[index % PALETTE.length], across, finding.points.map(point => point.figures[name]), log ? Math.min(...means) / 2 : 0));
  draw(id, {
    legend: {type: 'scroll'},
    tooltip: {formatter: item => item.data.text ?? ''},
    xAxis: axis,
    yAxis: yAxis('', log ? {type: 'log'} : {min: 0}),
    series: [...measured, ...lines],
  });
}

function drawComparison(id, finding) {
  const across = along(finding);
  const {axis, places} = across;
  const {compare, bounds} = finding.criterion;
  const scale = compare === 'reduction' ? 100 : 1;
  const scaled = finding.points.map(({compared}) => compared && {mean: scale * compared.mean, ci95: scale * compared.ci95});
  const limits = Object.values(bounds).map(limit => scale * limit);
  const [line, bars] = estimates(compare, PALETTE[0], across, scaled);
  line.markLine = {
    silent: true,
    symbol: 'none',
    precision: 6,
    data: [
      ...limits.map(limit => ({yAxis: limit, lineStyle: {color: PALETTE[1]}, label: {formatter: short(limit), position: 'insideEndTop'}})),
      ...(finding.break_even ?? []).map(({at}) => ({xAxis: at, lineStyle: {color: PALETTE.at(-1)}, label: {formatter: 'breaks even at ' + tick(at)}})),
    ],
  };
  // An unseen series keeps the bounds within the axis.
  const reach = {type: 'scatter', symbolSize: 0, silent: true, data: limits.map(limit => [places[0], limit])};
  draw(id, {
    tooltip: {formatter: item => item.data.text},
    xAxis: axis,
    yAxis: yAxis(compare + (scale === 1 ? '' : ' (%)'), {scale: true}),
    series: [line, bars, reach],
  });
}

function showClaim({finding, compared, limits, tables}, index) {
  const section = byId('claim').content.firstElementChild.cloneNode(true);
  byId('claim').before(section);
  section.querySelector('h2').append(finding.name, badge(finding.verdict));
  fillTerms(section.querySelector('.summary'), [['Claimed', finding.claimed], ['Measured', finding.measured]]);

  const [figures, comparison] = section.querySelectorAll('figure');
  figures.querySelector('h2').textContent = finding.quantity;
  figures.querySelector('.chart').id = 'figures-' + index;
  drawFigures('figures-' + index, finding);
  comparison.querySelector('h2').textContent = compared;
  comparison.querySelector('p').textContent = `The claim needs it to be ${limits}.`;
  comparison.querySelector('.chart').id = 'comparison-' + index;
  drawComparison('comparison-' + index, finding);

  for (const {caption, rows} of tables) {
    const table = element('table');
    rows.forEach((texts, at) => table.insertRow()
      .append(...texts.map(text => element(at === 0 ? 'th' : 'td', at === 0 ? text : text.replace(' +/- ', ' ± ')))));
    const box = element('div', '', 'scroll');
    box.append(table);
    section.querySelector('.assumed').before(element('h3', caption), box);
  }
  const assumed = finding.assumptions.length > 0 ? finding.assumptions : ['nothing beyond the designs'];
  section.querySelector('.assumptions').append(...assumed.map(assumption => element('li', assumption)));
  for (const [name, design] of Object.entries(finding.designs)) {
    const details = element('details');
    details.append(element('summary', 'The design ' + name), element('dl', '', 'design'));
    fillTerms(details.lastElementChild, designTerms(design));
    section.append(details);
  }
}

setTitle('Claims');
for (const {finding, overview} of page.claims) {
  const row = byId('verdicts').insertRow();
  row.append(element('td', finding.name), element('td'), element('td', finding.claimed));
  row.cells[1].append(badge(finding.verdict));
  row.cells[2].append(...overview.map(line => element('p', line)));
}
page.claims.forEach(showClaim);
