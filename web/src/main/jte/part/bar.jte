@param double solid
@param double whole
<svg class="bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><rect class="whole" width="${Math.max(0, whole)}" height="1"></rect><rect width="${Math.max(0, solid)}" height="1"></rect></svg>
