@import dev.weir.objects.Name
@import dev.weir.web.Url
@param Name name
@if(name.isRoot())<a href="browse">Objects</a>@else@template.part.crumbs(name.parent()) / <a href="${Url.folder(name).text()}">${name.fileName()}</a>@endif
